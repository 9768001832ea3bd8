#include <iostream>
using namespace std;

int main() {
    int count = 0;
    int previous, x;
    cin >> previous >> x;
    while (x != 0) {
        if (x > previous) {
            count++;
        }
        previous = x;
        cin >> x;
    }
    cout << count << endl;
}
