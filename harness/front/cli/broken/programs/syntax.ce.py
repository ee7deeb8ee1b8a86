# says: syntax.ce.py", line 2
print(1
