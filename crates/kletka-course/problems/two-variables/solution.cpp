#include <iostream>
using namespace std;

int main() {
    int a, b;
    cin >> a >> b;
    a = a + 2 * b;
    b = a - b;
    a = a / 4 + b % 10;
    cout << a << " " << b << endl;
}
