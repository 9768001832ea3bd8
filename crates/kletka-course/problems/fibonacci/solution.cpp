#include <iostream>
using namespace std;

int main() {
    int n;
    cin >> n;
    long long a = 0, b = 1;
    int k = 0;
    while (k < n) {
        long long c = a + b;
        a = b;
        b = c;
        k++;
    }
    cout << a << endl;
}
