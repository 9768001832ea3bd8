#include <iostream>
using namespace std;

int main() {
    int n, a, b, c;
    cin >> n >> a >> b >> c;
    int ways = 0;
    for (int large = 0; large <= n / c; large++) {
        for (int medium = 0; medium <= n / b; medium++) {
            int rest = n - large * c - medium * b;
            if (rest >= 0 && rest % a == 0) {
                ways++;
            }
        }
    }
    cout << ways << endl;
}
