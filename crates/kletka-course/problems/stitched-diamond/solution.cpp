#include <iostream>
#include <cstdlib>
using namespace std;

int main() {
    int n;
    cin >> n;
    for (int y = 1 - n; y < n; y++) {
        for (int x = 1 - n; x < n; x++) {
            if (abs(x) + abs(y) < n) {
                cout << "#";
            } else {
                cout << ".";
            }
        }
        cout << endl;
    }
}
