#include <iostream>
using namespace std;

int main() {
    int colours, n, red;
    cin >> colours >> n >> red;
    long long ways = 1;
    for (int i = 1; i <= red; i++)
        ways = ways * (n - i) / i;
    for (int i = 1; i <= n - red; i++)
        ways *= colours - 1;
    cout << ways << endl;
}
