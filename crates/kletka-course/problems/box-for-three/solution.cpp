#include <iostream>
using namespace std;

int main() {
    int n;
    cin >> n;
    int best = 30001;
    for (int i = 0; i < n; i++) {
        int x;
        cin >> x;
        if (x % 3 == 0 && x < best) {
            best = x;
        }
    }
    if (best == 30001) {
        cout << "NO" << endl;
    } else {
        cout << best << endl;
    }
}
