#include <iostream>
using namespace std;

int main() {
    int best = 0, count = 0;
    int x;
    cin >> x;
    while (x != 0) {
        if (x > best) {
            best = x;
            count = 1;
        } else if (x == best) {
            count++;
        }
        cin >> x;
    }
    cout << count << endl;
}
