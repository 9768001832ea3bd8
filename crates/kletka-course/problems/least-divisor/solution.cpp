#include <iostream>
using namespace std;

int main() {
    int n;
    cin >> n;
    int d = 2;
    while (n % d != 0) {
        d++;
    }
    cout << d << endl;
}
