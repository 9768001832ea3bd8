#include <iostream>
using namespace std;

int main() {
    long long n;
    cin >> n;
    int count = 1;
    while (n >= 10) {
        n /= 10;
        count++;
    }
    cout << count << endl;
}
