#include <iostream>
using namespace std;

int main() {
    int h, a, b;
    cin >> h >> a >> b;
    int step = a - b;
    int rest = h - a;
    cout << (rest + step - 1) / step + 1 << endl;
}
