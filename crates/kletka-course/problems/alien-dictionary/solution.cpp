#include <iostream>
#include <string>
using namespace std;

int main() {
    string letters = "DFGL", word;
    int n;
    cin >> word >> n;
    int value = 0;
    for (char letter : word)
        value = value * 4 + letters.find(letter);
    cout << value + 1 << endl;
    value = n - 1;
    for (int i = 4; i >= 0; i--) {
        word[i] = letters[value % 4];
        value /= 4;
    }
    cout << word << endl;
}
