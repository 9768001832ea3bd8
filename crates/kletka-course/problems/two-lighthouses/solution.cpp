#include <iostream>
using namespace std;

long long gcd(long long a, long long b) {
    while (b != 0) {
        long long r = a % b;
        a = b;
        b = r;
    }
    return a;
}

int main() {
    long long a, b, t;
    cin >> a >> b >> t;
    long long both = a / gcd(a, b) * b;
    cout << t / a + t / b - t / both << endl;
}
