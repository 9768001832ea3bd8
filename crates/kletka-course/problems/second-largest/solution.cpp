#include <iostream>
using namespace std;

int main() {
    int first = 0, second = 0;
    int x;
    cin >> x;
    while (x != 0) {
        if (x > first) {
            second = first;
            first = x;
        } else if (x > second) {
            second = x;
        }
        cin >> x;
    }
    cout << second << endl;
}
