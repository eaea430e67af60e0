import sys

sys.stdout.buffer.write(b"\xb9\xec\xff")
