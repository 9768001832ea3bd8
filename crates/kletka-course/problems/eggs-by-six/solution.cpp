#include <iostream>
using namespace std;

int main() {
    int total = 0;
    int x;
    cin >> x;
    while (x != 0) {
        if (x % 6 == 0 && x % 10 != 0) {
            total += x;
        }
        cin >> x;
    }
    cout << total << endl;
}
