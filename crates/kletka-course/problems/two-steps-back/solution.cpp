#include <iostream>
using namespace std;

int a, b, k, last;

int f(int n) {
    if (n == 1)
        return a;
    if (n == 2)
        return b;
    return f(n - 1) + k * f(n - 2) - n;
}

int main() {
    cin >> a >> b >> k >> last;
    cout << f(last) << endl;
}
