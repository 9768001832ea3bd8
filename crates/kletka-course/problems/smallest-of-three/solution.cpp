#include <iostream>
using namespace std;

int main() {
    int a, b, c;
    cin >> a >> b >> c;
    int lowest = a;
    if (b < lowest) {
        lowest = b;
    }
    if (c < lowest) {
        lowest = c;
    }
    cout << lowest << endl;
}
