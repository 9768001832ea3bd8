#include <iostream>
using namespace std;

int main() {
    int a, b, p;
    cin >> a >> b >> p;
    int folds = 0;
    while (a > p || b > p) {
        if (a > b) {
            a = (a + 1) / 2;
        } else {
            b = (b + 1) / 2;
        }
        folds++;
    }
    cout << folds << endl;
}
