import time

hoard = b"x" * 600_000_000
time.sleep(3)
