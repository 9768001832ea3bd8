#include <iostream>
using namespace std;

int main() {
    int previous = 0, run = 0, best = 0;
    int x;
    cin >> x;
    while (x != 0) {
        if (x == previous) {
            run++;
        } else {
            run = 1;
        }
        if (run > best) {
            best = run;
        }
        previous = x;
        cin >> x;
    }
    cout << best << endl;
}
