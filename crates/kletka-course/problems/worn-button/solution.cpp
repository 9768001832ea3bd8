#include <iostream>
using namespace std;

int main() {
    int a, x, y;
    cin >> a >> x >> y;
    cout << (y - 2 * a) / (x + 3 * a) << endl;
}
