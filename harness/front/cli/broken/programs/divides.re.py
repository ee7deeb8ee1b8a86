# says: divides.re.py:2: ZeroDivisionError
print(1 // 0)
