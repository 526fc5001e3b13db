def hanoi(n, source, target, spare):
    if n == 0: return
    hanoi(n - 1, source, spare, target)
    print(f"Move disk {n} from {source} to {target}")
    hanoi(n - 1, spare, target, source)


n = int(input("How many disks? "))
print(f"Moving {n} disks from A to C")
hanoi(n, "A", "C", "B")
# is: hanoi recursive
# stdin: 4\n
# fine: "A", "C", "B") => "left", "middle", "right")
# fine: "A", "C", "B") => 1, 3, 2)
# fine: Move disk {n} from {source} to {target} => {source} --> {target}
# fine: from {source} to {target} => to {target} from {source}
# fine: hanoi(n, "A", "C", "B") => for k in range(1, n): hanoi(k, "A", "C", "B")
# bug: hanoi(n - 1, source, spare, target) => hanoi(n - 1, source, target, spare) | should be sent
# bug: hanoi(n - 1, spare, target, source) => hanoi(n - 1, target, spare, source) | should be sent
# bug: hanoi(n - 1, spare, target, source) => hanoi(n - 1, source, target, spare) | should be sent
# bug: {source} to {target} => {source} to {spare} | should go from
# bug: if n == 0: return => pass | never ends
# bug: hanoi(n - 1, source, spare, target) => hanoi(n, source, spare, target) | never ends
# bug: if n == 0: return => if n == 1: return | missing
