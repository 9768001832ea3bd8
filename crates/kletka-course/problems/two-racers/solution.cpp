#include <iostream>
using namespace std;

int main() {
    int s, n, up, down;
    cin >> s >> n >> up >> down;
    while (s < n) {
        s += up;
        n -= down;
    }
    cout << s << " " << n << endl;
}
