#include <iostream>
using namespace std;

int main() {
    int base, p, q, r, m;
    cin >> base >> p >> q >> r >> m;
    int total = q * (base - 1);
    for (int x = m - 1; x > 0; x /= base)
        total -= x % base;
    cout << total << endl;
}
