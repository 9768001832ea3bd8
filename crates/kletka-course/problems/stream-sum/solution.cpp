#include <iostream>
using namespace std;

int main() {
    int total = 0;
    int x;
    cin >> x;
    while (x != 0) {
        total += x;
        cin >> x;
    }
    cout << total << endl;
}
