#include <algorithm>
#include <iostream>
using namespace std;

int main() {
    int n, x = 0, y = 0, z = 0;
    cin >> n;
    for (int day = 0; day < n; day++) {
        int a, b, c;
        cin >> a >> b >> c;
        a += max(y, z);
        b += max(x, z);
        c += max(x, y);
        x = a;
        y = b;
        z = c;
    }
    cout << max(x, max(y, z)) << endl;
}
