#include <iostream>
#include <algorithm>
using namespace std;

int main() {
    int n, a, k, b;
    cin >> n >> a >> k >> b;
    int full = n / k;
    int rest = n % k;
    cout << full * min(k * a, b) + min(rest * a, b) << endl;
}
