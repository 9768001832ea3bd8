#include <iostream>
#include <algorithm>
using namespace std;

int main() {
    int a, b, c, d;
    cin >> a >> b >> c >> d;
    int first = max(a, c);
    int last = min(b, d);
    if (first <= last) {
        cout << last - first + 1 << endl;
    } else {
        cout << 0 << endl;
    }
}
