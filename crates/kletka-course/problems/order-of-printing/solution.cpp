#include <iostream>
using namespace std;

int d, k, first;

void f(int n) {
    if (n > 1) {
        f(n - d);
        cout << n << " ";
        f(n / k);
    }
}

int main() {
    cin >> d >> k >> first;
    f(first);
}
