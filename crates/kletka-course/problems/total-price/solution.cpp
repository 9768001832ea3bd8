#include <iostream>
using namespace std;

int main() {
    int a, b, n;
    cin >> a >> b >> n;
    int total = (a * 100 + b) * n;
    cout << total / 100 << " " << total % 100 << endl;
}
