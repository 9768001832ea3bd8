#include <iostream>
using namespace std;

int main() {
    long long a, b, c, k;
    cin >> a >> b >> c >> k;
    cout << (a / k) * (b / k) * (c / k) << endl;
}
