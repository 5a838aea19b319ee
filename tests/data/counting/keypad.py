MOD = 10**9 + 7
NEXT = ["46", "68", "79", "48", "039", "", "017", "26", "13", "24"]


class Solution:
    def knightDialer(self, n: int) -> int:
        @cache
        def numbers(key: int, digits: int) -> int:
            total = 1 if digits == 1 else 0
            for other in NEXT[key] if digits > 1 else "":
                total += numbers(int(other), digits - 1)
            return total % MOD

        return sum(numbers(key, n) for key in range(10)) % MOD
