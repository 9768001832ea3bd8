#include <iostream>
using namespace std;

int main() {
    int a, b, t;
    cin >> a >> b >> t;
    if (a < b) {
        if (t >= a && t < b) {
            cout << "YES" << endl;
        } else {
            cout << "NO" << endl;
        }
    } else {
        if (t >= a || t < b) {
            cout << "YES" << endl;
        } else {
            cout << "NO" << endl;
        }
    }
}
