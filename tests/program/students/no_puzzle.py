def gcd(a, b):
    return a if b == 0 else gcd(b, a % b)


def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)


numbers = [5, 2, 4, 1, 3]
for i in range(len(numbers)):
    for j in range(len(numbers) - 1 - i):
        if numbers[j] > numbers[j + 1]:
            numbers[j], numbers[j + 1] = numbers[j + 1], numbers[j]
table = [[0] * 5 for _ in range(5)]
for i in range(5):
    for j in range(5):
        table[i][j] = 1 if i * j == 0 else table[i - 1][j] + table[i][j - 1]
k = 3
while k > 0:
    k -= 1
print(numbers, table[4][4], gcd(12, 18), fib(6))
# is: - -
# bug: k -= 1 => k -= 0 | never ends | while k
# bug: len(numbers) - 1 - i => len(numbers) - i | crashes | if numbers[j]
# bug: k = 3 => k = = 3 | does not compile
