"""A small problem of our own, as a folder: the largest of N numbers."""

CORRECT = "input()\nprint(max(map(int, input().split())))\n"
STARTS_FROM_ZERO = "input()\nprint(max(0, *map(int, input().split())))\n"
GENERATOR = """
import random, sys
random.seed(int(sys.argv[1]))
count, top = random.randint(8, 40), random.choice([-100, 999, 999])
print(count)
print(*(random.randint(-999, top) for _ in range(count)))
"""
VALIDATOR = """
import re, sys
text = sys.stdin.read()
count, *numbers = map(int, text.split())
if not re.fullmatch(r"\\d+\\n-?\\d+( -?\\d+)*\\n", text) or count != len(numbers):
    sys.exit("N numbers must follow N")
"""
LARGEST = {
    "metadata.yaml": 'title: "가장 큰 수"\ntimeLimitMs: 1000\n',
    "correct_max.py": CORRECT,
    "generator_random.py": GENERATOR,
    "validator.py": VALIDATOR,
    "sample_1.in": "3\n1 5 2\n",
    "sample_1.out": "5\n",
}


def write_folder(folder, changes=None, files=LARGEST):
    """A change of None leaves the file out."""
    for name, text in (files | (changes or {})).items():
        if text is not None:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(text.encode())
    return folder
