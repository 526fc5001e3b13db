stack = [{"n": 3, "a": "A", "b": "B", "c": "C", "stage": 0}]
while stack:
    f = stack[-1]
    if f["n"] == 0 or f["stage"] == 2:
        stack.pop()
    elif f["stage"] == 0:
        f["stage"] = 1
        stack.append({"n": f["n"] - 1, "a": f["a"], "b": f["c"], "c": f["b"], "stage": 0})
    else:
        f["stage"] = 2
        print("Move disk", f["n"], "from", f["a"], "to", f["c"])
        stack.append({"n": f["n"] - 1, "a": f["b"], "b": f["a"], "c": f["c"], "stage": 0})
# is: hanoi stack
