#include <iostream>
using namespace std;

int main() {
    int n;
    cin >> n;
    int k = 0, power = 1;
    while (power * 2 <= n) {
        power *= 2;
        k++;
    }
    cout << k << " " << power << endl;
}
