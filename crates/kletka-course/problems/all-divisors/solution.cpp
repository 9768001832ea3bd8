#include <iostream>
using namespace std;

int main() {
    long long n;
    cin >> n;
    long long d = 1;
    while (d * d < n) {
        if (n % d == 0) {
            cout << d << " ";
        }
        d++;
    }
    if (d * d > n) {
        d--;
    }
    while (d >= 1) {
        if (n % d == 0) {
            cout << n / d << " ";
        }
        d--;
    }
    cout << endl;
}
