#include <iostream>
using namespace std;

int main() {
    int best = 0;
    int x;
    cin >> x;
    while (x != 0) {
        if (x > best) {
            best = x;
        }
        cin >> x;
    }
    cout << best << endl;
}
