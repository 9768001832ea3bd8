#include <iostream>
using namespace std;

int main() {
    long long step, c, p, q, difference = 0;
    cin >> step >> c >> p >> q;
    for (; p > q; p -= step)
        difference += c * p;
    cout << difference << endl;
}
