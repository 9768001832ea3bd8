#include <iostream>
using namespace std;

void marks(int n) {
    if (n == 0) {
        return;
    }
    marks(n - 1);
    cout << n << " ";
    marks(n - 1);
}

int main() {
    int n;
    cin >> n;
    marks(n);
    cout << endl;
}
