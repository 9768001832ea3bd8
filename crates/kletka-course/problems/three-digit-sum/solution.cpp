#include <iostream>
using namespace std;

int main() {
    int n;
    cin >> n;
    int hundreds = n / 100;
    int tens = n / 10 % 10;
    int units = n % 10;
    cout << hundreds + tens + units << endl;
}
