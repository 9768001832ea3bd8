#include <iostream>
using namespace std;

bool is_prime(long long n) {
    if (n == 1) {
        return false;
    }
    for (long long d = 2; d * d <= n; d++) {
        if (n % d == 0) {
            return false;
        }
    }
    return true;
}

int main() {
    long long n;
    cin >> n;
    if (is_prime(n)) {
        cout << "YES" << endl;
    } else {
        cout << "NO" << endl;
    }
}
