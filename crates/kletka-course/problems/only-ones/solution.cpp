#include <iostream>
using namespace std;

int main() {
    int n;
    cin >> n;
    int length = 1;
    int r = 1 % n;
    while (r != 0 && length < n) {
        r = (r * 10 + 1) % n;
        length++;
    }
    if (r == 0) {
        cout << length << endl;
    } else {
        cout << -1 << endl;
    }
}
