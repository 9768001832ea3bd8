#include <iostream>
using namespace std;

void unwind() {
    int x;
    cin >> x;
    if (x != 0) {
        unwind();
    }
    cout << x << endl;
}

int main() {
    unwind();
}
