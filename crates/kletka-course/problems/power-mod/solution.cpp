#include <iostream>
using namespace std;

const long long MOD = 1000000007;

long long power(long long a, long long b) {
    long long r = 1;
    while (b > 0) {
        if (b % 2 == 1) {
            r = r * a % MOD;
        }
        a = a * a % MOD;
        b /= 2;
    }
    return r;
}

int main() {
    int q;
    cin >> q;
    for (int i = 0; i < q; i++) {
        int a, b;
        cin >> a >> b;
        cout << power(a, b) << "\n";
    }
}
