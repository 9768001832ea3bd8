#include <iostream>
using namespace std;

int main() {
    int n;
    cin >> n;
    long long product = 1, total = 0;
    for (int i = 1; i <= n; i++) {
        product *= i;
        total += product;
    }
    cout << total << endl;
}
