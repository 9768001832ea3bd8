#include <iostream>
using namespace std;

int main() {
    int n;
    cin >> n;
    for (int row = 1; row <= n; row++) {
        for (int digit = 1; digit <= row; digit++) {
            cout << digit;
        }
        cout << endl;
    }
}
