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
    long long a, b, c, d;
    cin >> a >> b >> c >> d;
    long long p = a * d + c * b;
    long long q = b * d;
    long long g = gcd(p, q);
    cout << p / g << " " << q / g << endl;
}
