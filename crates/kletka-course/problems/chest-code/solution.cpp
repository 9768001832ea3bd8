#include <iostream>
using namespace std;

int main() {
    int best = 0;
    int x;
    cin >> x;
    while (x != 0) {
        if (x >= 100 && x <= 999 && x % 10 == 3 && x > best) {
            best = x;
        }
        cin >> x;
    }
    if (best == 0) {
        cout << "NO" << endl;
    } else {
        cout << best << endl;
    }
}
