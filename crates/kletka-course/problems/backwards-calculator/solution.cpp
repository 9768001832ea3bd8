#include <iostream>
using namespace std;

int flip(int x) {
    int r = 0;
    while (x > 0) {
        r = r * 10 + x % 10;
        x /= 10;
    }
    return r;
}

int main() {
    int a, b;
    cin >> a >> b;
    cout << flip(flip(a) + flip(b)) << endl;
}
