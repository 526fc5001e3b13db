def hanoi(n, src, aux, dst, moves):
    if n == 1:
        moves.append((src, dst))
    else:
        hanoi(n - 1, src, dst, aux, moves)
        moves.append((src, dst))
        hanoi(n - 1, aux, src, dst, moves)
    return moves


for i, (a, b) in enumerate(hanoi(3, "甲", "乙", "丙", []), 1):
    print(f"第{i}步：{a}→{b}")
# is: hanoi recursive
# bug: aux, src, dst, moves) => aux, dst, src, moves) | should be sent
